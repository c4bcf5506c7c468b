// The build writes manifest.js: see build_scripts/engine/bundle.py.
declare const manifest: {
  files: Record<string, { path: string; size: number }>;
  parts: string[];
  lock: object;
};
export default manifest;
