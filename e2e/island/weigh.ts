/** Loaded into the server by bench.ts. On a signal it prints the bytes that survive a full collection. */
process.on("SIGUSR2", () => {
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log(`weighs ${heapUsed + external}`);
});
