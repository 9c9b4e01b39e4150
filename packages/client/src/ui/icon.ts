/** Strokes on a 24-unit square. */
export const ICON_PATHS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  center: "M12 9a3 3 0 100 6 3 3 0 000-6M4 5v14M20 5v14",
  jump: "M5 11l7-7 7 7M12 4v12M6 21h12",
  duck: "M5 13l7 7 7-7M12 20V8M6 3h12",
  rocket: "M12 2c3.5 3 4.5 8 3.5 14h-7C7.5 10 8.5 5 12 2M8 12l-3.5 5.5L8.5 16M16 12l3.5 5.5-4-1.5M12 19v3",
  bolt: "M13.5 2L5 13.5h6L10.5 22 19 10.5h-6z",
  foot: "M8.5 14C6 8 8 2.5 12 2.5s5.5 5.5 3 11.5zM9 17.5h5.5c.5 5.5-6 5.5-5.5 0",
  arms: "M12 3a2.5 2.5 0 100 5 2.5 2.5 0 000-5M3 5l5 7h13M12 12v4l-3.5 5M12 16l3.5 5",
  aim: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  still: "M8 5v14M16 5v14",
  choice: "M12 21v-8L5 5M12 13l7-8M4 10V4h6M20 10V4h-6",
  check: "M4 13l5.5 5.5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  crown: "M4.5 19L3 7l5.5 4.5L12 4.5l3.5 7L21 7l-1.5 12z",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6",
  phone: "M9.5 3.5l8 1.5-3 15.5-8-1.5zM4 7q-2 4-1.5 7M20 17q2-4 1.5-7",
  touch: "M10 14V5.5a1.5 1.5 0 013 0V11l6 1.5-1 8.5h-8l-5-6 2-1.5 3 2.5",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  star: "M12 3l2.8 5.8 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.2-.8z",
  again: "M4 13a8 8 0 108-8C9 5 6.5 6.5 5 9M4.5 3.5V9H10",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H3.5c0 3.5 1.5 5 4 5M17 6h3.5c0 3.5-1.5 5-4 5M12 14v6M8 20h8",
  climb: "M5 15l7-7 7 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
};

export type IconName = keyof typeof ICON_PATHS;

const SVG = "http://www.w3.org/2000/svg";

/** One path in a square of `size` units, for CSS to colour and scale. */
export function drawing(className: string, size: number, path: string): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return svg;
}

/** A decoration in the colour and size of the text around it. */
export function icon(name: IconName): SVGElement {
  return drawing("ui-icon", 24, ICON_PATHS[name]);
}
