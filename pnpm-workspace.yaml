packages:
  - packages/*
  - apps/*
  - '!apps/next-example'
  - stories
  - test
  - test/peers/*
allowBuilds:
  esbuild: false
  webgpu: false
peerDependencyRules:
  allowedVersions:
    three-simplecloth>three: '*'
