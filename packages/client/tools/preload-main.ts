import type { HtmlTagDescriptor, Plugin } from "vite";

/** A page's boot script imports its main.ts lazily. This lists that in the HTML, so that both download at once. */
export function preloadMain(): Plugin {
  return {
    name: "romp:preload-main",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {}, chunk: boot }): HtmlTagDescriptor[] {
        const chunkOf = (file: string) => (bundle[file]?.type === "chunk" ? bundle[file] : undefined);
        // In the order of evaluation, which is the order that the stylesheets need.
        const withImports = (file: string): string[] => [...(chunkOf(file)?.imports.flatMap(withImports) ?? []), file];
        const mains = boot?.dynamicImports.filter((file) => chunkOf(file)?.name === "main") ?? [];
        const scripts = [...new Set(mains.flatMap(withImports))];
        const styles = scripts.flatMap((file) => [...(chunkOf(file)?.viteMetadata?.importedCss ?? [])]);
        const links = (rel: string, files: string[]): HtmlTagDescriptor[] =>
          files
            .filter((file) => !html.includes(file))
            .map((file) => ({ tag: "link", attrs: { rel, crossorigin: true, href: `./${file}` }, injectTo: "head" }));
        return [...links("modulepreload", scripts), ...links("stylesheet", styles)];
      },
    },
  };
}
