// Runs before the first paint, unlike modules, so that a chosen theme never flashes the other one.
// Style sheets also take the attribute to mean that scripts run.
document.documentElement.dataset.theme = "auto";
try {
  const saved = JSON.parse(localStorage.getItem("outflank.settings") ?? "{}");
  document.documentElement.dataset.theme = saved.data?.theme ?? "auto";
} catch {
  // Without storage the system's theme applies.
}

// A form that is sent before the modules have run waits for them. The browser would load the page again, with the
// form's fields in place of its query.
{
  /** @type {SubmitEvent | undefined} */
  let early;
  const hold = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    early = event;
  };
  addEventListener("submit", hold, true);
  document.addEventListener("DOMContentLoaded", () => {
    removeEventListener("submit", hold, true);
    if (early?.target instanceof HTMLFormElement) early.target.requestSubmit(early.submitter);
  });
}
