overrides:
  # A peer of `colyseus` that Romp does not use, and that installs from GitHub.
  "@colyseus/uwebsockets-transport": "-"
patchedDependencies:
  # `colyseus` imports it. As published it prints, and lets /etc/environment and any .env overwrite the settings.
  "@colyseus/tools": patches/@colyseus__tools.patch
packages:
  - packages/*
# A shim would sit between `npm run serve` and Node, and swallow the signal that stops the server.
preferSymlinkedExecutables: true
ignoredBuiltDependencies:
  - core-js
  - esbuild
  - msgpackr-extract
confirmModulesPurge: false
