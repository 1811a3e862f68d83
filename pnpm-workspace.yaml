packages:
  - packages/*
  - apps/*
  - '!apps/next-example'
  - stories
  - test
allowBuilds:
  esbuild: false
  webgpu: false
