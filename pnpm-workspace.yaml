packages:
  - packages/*

# npm installs this repository from its git URL and knows no `workspace:` ranges, so the packages ask for each other as `*`.
linkWorkspacePackages: true

onlyBuiltDependencies:
  - esbuild
