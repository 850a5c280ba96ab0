packages:
  - packages/*
  - apps/*
  - bench
  - examples

allowBuilds:
  # Workspace scripts run on this Node, so a machine needs only Node 20 to start.
  node: true

verifyDepsBeforeRun: install
