// Writes the service worker, with the files that make up this release and their hashes.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { buildSync } from "esbuild";

// Only link previews, installers and the server ever ask for these.
const NOT_KEPT = /^(preview-.*|icon-.*\.png|404\.html|\.nojekyll)$/;

const [site, release] = process.argv.slice(2);

function describe(name) {
  const digest = createHash("sha256").update(readFileSync(join(site, name))).digest("base64");
  const path = name === "index.html" ? "./" : name.replaceAll(sep, "/");
  return { path, integrity: `sha256-${digest}` };
}

const files = readdirSync(site, { recursive: true })
  .filter((name) => statSync(join(site, name)).isFile() && !NOT_KEPT.test(name))
  .sort()
  .map(describe);

buildSync({
  entryPoints: ["static/service-worker.js"],
  outfile: `${site}/service-worker.js`,
  bundle: true,
  minify: true,
  target: "es2022",
  define: { FILES: JSON.stringify(files), RELEASE: JSON.stringify(release) },
});
