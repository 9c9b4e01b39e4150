import { expect, test } from "vitest";
import { stepPastTheWarning, stepsToTrust } from "./browser-steps.ts";

const ADDRESS = "https://laptop.test:2568/https/romp.crt";
const apple = (device, name) => ({
  userAgent: `Mozilla/5.0 (${device}) AppleWebKit/605.1.15 (KHTML, like Gecko) ${name} Mobile/15E148 Safari/604.1`,
  maxTouchPoints: 5,
});

test.each(["iPhone", "Macintosh"])("Safari on an %s downloads the profile itself", (device) => {
  const safari = apple(device, "Version/17.4");
  expect(stepPastTheWarning(safari)).toContain("Show Details");
  const { lines, downloadsHere } = stepsToTrust(safari, ADDRESS);
  expect(downloadsHere).toBe(true);
  expect(lines.join()).toMatch(/Get the certificate.*Profile Downloaded/);
});

test.each([
  ["iPhone", "CriOS/124.0"],
  ["Macintosh", "CriOS/124.0"],
  ["iPhone", "FxiOS/125.0"],
])("on an %s, %s passes its own warning and fetches the profile in Safari", (device, name) => {
  expect(stepPastTheWarning(apple(device, name))).toContain("Advanced");
  const { lines, downloadsHere } = stepsToTrust(apple(device, name), ADDRESS);
  expect(downloadsHere).toBe(false);
  expect(lines[0]).toContain(`Open *Safari*, go to *${ADDRESS}*`);
  expect(lines.join()).toContain("Profile Downloaded");
});

test("Android installs the file", () => {
  const chrome = { userAgent: "Mozilla/5.0 (Linux; Android 14) Chrome/124.0 Mobile Safari/537.36", maxTouchPoints: 5 };
  expect(stepsToTrust(chrome, ADDRESS).lines.join()).toContain("CA certificate");
});
