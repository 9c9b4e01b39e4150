/** Romp's colours, for canvases. theme.css gives the same ones to the DOM, and a test keeps the two equal. */
export const PALETTE = {
  /** Outlines, and text on a light ground. */
  ink: "#241a4a",
  night: "#33266b",
  dusk: "#4b3a94",
  cream: "#fff6e5",
  sun: "#ffd23e",
  coral: "#ff6b5e",
  mint: "#3ddc97",
  sky: "#62c8ff",
} as const;

/** Fredoka is bundled by theme.css for Latin scripts; names in any other fall back to the system's face. */
export const FONT_FAMILY = '"Fredoka", system-ui, sans-serif';
