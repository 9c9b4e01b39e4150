const SOFTWARE_RENDERER = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** Some browsers own up to no caveat when WebGL runs on the processor, so the renderer's name is checked too. */
function isSoftware(gl: WebGLRenderingContext): boolean {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return SOFTWARE_RENDERER.test(gl.getParameter(name));
}

/** Without a GPU, a 2D canvas draws many times faster than WebGL does. */
export function hasGpu(): boolean {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const isFast = !isSoftware(gl);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return isFast;
}
