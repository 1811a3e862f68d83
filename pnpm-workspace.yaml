packages:
  - packages/*
  - apps/*
  - stories
  - test
allowBuilds:
  esbuild: false
  webgpu: false
