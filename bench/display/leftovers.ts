import type { Page } from "playwright-core";

/** Asking for every object collects the garbage first. */
export async function countLeftovers(page: Page): Promise<Record<string, number>> {
  const devTools = await page.context().newCDPSession(page);
  const objectGroup = "count";
  const { result: prototype } = await devTools.send("Runtime.evaluate", { expression: "Object.prototype" });
  const { objects } = await devTools.send("Runtime.queryObjects", {
    prototypeObjectId: prototype.objectId ?? "",
    objectGroup,
  });
  const functionDeclaration = "function () { return this.length; }";
  const { result } = await devTools.send("Runtime.callFunctionOn", { objectId: objects.objectId, functionDeclaration });
  await devTools.send("Runtime.releaseObjectGroup", { objectGroup });
  const { nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
  const textures = await page.evaluate(() => rompProbe.liveTextures);
  return { objects: result.value, nodes, listeners: jsEventListeners, textures };
}
