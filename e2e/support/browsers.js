// Starting WebKit or Firefox under WebDriver.
import { Builder } from "selenium-webdriver";
import * as gecko from "selenium-webdriver/firefox.js";
import * as safari from "selenium-webdriver/safari.js";
import { findProgram } from "./programs.js";

/** Mesa's software renderer, which a virtual display uses, now and then crashes if several threads draw with it. */
const ONE_THREAD_DRAWS = { LP_NUM_THREADS: "0", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

/** WebKitGTK is Safari's engine. It has no headless mode, so it needs a display such as Xvfb. */
async function webkit() {
  const program = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  const service = new safari.ServiceBuilder(program)
    .setHostname("127.0.0.1")
    .setEnvironment({ ...process.env, ...ONE_THREAD_DRAWS })
    .build();
  const builder = new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" });
  const driver = await builder.disableEnvironmentOverrides().build();
  return { driver, close: () => driver.quit().finally(() => service.kill()) };
}

async function firefox() {
  const options = new gecko.Options().addArguments("-headless");
  options.setBinary(findProgram("FIREFOX", ["firefox-esr", "firefox"]));
  const service = new gecko.ServiceBuilder(findProgram("GECKODRIVER", ["geckodriver"])).setHostname(
    "127.0.0.1",
  );
  const builder = new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service);
  const driver = await builder.disableEnvironmentOverrides().build();
  return { driver, close: () => driver.quit() };
}

/** A browser with a new profile, at a laptop's size. @param {string} name */
export async function openBrowser(name) {
  const start = { webkit, firefox }[name];
  if (!start) throw new Error(`There is no browser called '${name}'. Name webkit or firefox.`);
  const browser = await start();
  await browser.driver.manage().window().setRect({ width: 1024, height: 720 });
  return browser;
}
