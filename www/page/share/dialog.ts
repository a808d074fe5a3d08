export function openShare(_: unknown): void {}
