// Finds and starts the browsers that the tests drive, and installs those that it can.
import { attempt, fail, findOnPath, isFile, nodeTool, say } from "./shell.mjs";

const CHROMIUM = {
  setting: "CHROMIUM_PATH",
  names: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
  places: [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
};

const FIREFOX = {
  setting: "FIREFOX_PATH",
  names: ["firefox-esr", "firefox"],
  places: [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ],
};

export const NO_FIREFOX = "no Firefox: install it from https://firefox.com, or set FIREFOX_PATH";

function find({ setting, names, places }) {
  const chosen = process.env[setting];
  if (!chosen) return names.map(findOnPath).find(Boolean) ?? places.find(isFile);
  return isFile(chosen) ? chosen : fail(`${setting} must name a program, and "${chosen}" is none.`);
}

async function findChromium() {
  return (
    find(CHROMIUM) ?? [(await import("playwright-core")).chromium.executablePath()].find(isFile)
  );
}

export const findFirefox = () => find(FIREFOX);

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: await findChromium(), args: ["--disable-quic"] });
}

export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath: findFirefox() });
}

function installWithApt(name) {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return;
  say(`Installing ${name}`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  attempt(["apt-get", "update", "-qq"], options);
  attempt(["apt-get", "install", "-qq", "--no-install-recommends", name], options);
}

/** Chromium is required. Without Firefox its tests are skipped, and say so. */
export async function ensureBrowsers() {
  if (!(await findChromium())) installWithApt("chromium");
  if (!(await findChromium())) attempt(nodeTool("playwright-core/cli.js", "install", "chromium"));
  if (!(await findChromium())) {
    fail("The browser tests need Chromium or Chrome: install either, or set CHROMIUM_PATH.");
  }
  if (!findFirefox()) installWithApt("firefox-esr");
}
