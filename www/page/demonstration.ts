export function openDemonstration(_: unknown): void {}
