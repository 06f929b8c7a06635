// Frame time, step time and draw calls in a corner. The switch lives in the URL, so it outlasts reloads.

const FLAG = "stats";
const KEY = "F2";
const REFRESH_MS = 500;

export function offerStats(driver) {
  let stop = new URLSearchParams(location.search).has(FLAG) ? showStats(driver) : null;
  addEventListener("keydown", (event) => {
    // One that is replayed has had its effect.
    if (event.key !== KEY || event.repeat || !event.isTrusted) return;
    stop?.();
    stop = stop ? null : showStats(driver);
    const url = new URL(location.href);
    if (stop) url.searchParams.set(FLAG, "");
    else url.searchParams.delete(FLAG);
    history.replaceState(history.state, "", url);
  });
}

function showStats(driver) {
  const panel = Object.assign(document.createElement("pre"), { id: "gridbuild-stats", textContent: "no frames yet" });
  document.body.append(panel);
  let samples = [];
  let refreshed = -Infinity;
  let lastFrame = 0;
  let request = requestAnimationFrame(function sample(now) {
    request = requestAnimationFrame(sample);
    const stats = driver.game?.stats();
    if (!stats || stats.frames === lastFrame) return;
    lastFrame = stats.frames;
    samples.push(stats);
    if (now - refreshed < REFRESH_MS) return;
    panel.textContent = summary(samples);
    samples = [];
    refreshed = now;
  });
  return () => {
    cancelAnimationFrame(request);
    panel.remove();
  };
}

function summary(samples) {
  const mean = (field) => (samples.reduce((total, stats) => total + stats[field], 0) / samples.length).toFixed(1);
  const { drawCalls, triangles } = samples.at(-1);
  const rows = [
    ["frame", `${mean("frameMs")} ms`],
    ["step", `${mean("stepMs")} ms`],
    ["draw", `${mean("drawMs")} ms`],
    ["draw calls", drawCalls],
    ["triangles", triangles],
  ];
  return rows.map(([name, value]) => name.padEnd(11) + String(value).padStart(9)).join("\n");
}
