/**
 * What a run counts for at the gentler pace. Slow legs gain the most, full speed nothing, and standing still nothing.
 * `help` is from 0 to 1: at 0.5, a run of 0.25 counts as 0.5.
 */
export const gentleRun = (run: number, help: number): number => run && run ** (1 - help);
