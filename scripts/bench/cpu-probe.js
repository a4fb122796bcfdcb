// Preloaded into a measured client. Its only channel is the terminal, so it answers in a window title.
process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  process.stdout.write(`\x1b]2;cpuUs=${user + system};\x07`);
});
