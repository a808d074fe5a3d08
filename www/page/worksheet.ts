export function openWorksheet(_: unknown): void {}
