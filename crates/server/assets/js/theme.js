// Runs before the first paint, unlike modules, so that a chosen theme never flashes the other one.
// Style sheets also take the attribute to mean that scripts run.
document.documentElement.dataset.theme = "auto";
try {
  const saved = JSON.parse(localStorage.getItem("outflank.settings") ?? "{}");
  document.documentElement.dataset.theme = saved.data?.theme ?? "auto";
} catch {
  // Without storage the system's theme applies.
}
