// The part of gifenc that we use. It ships no types.
declare module "gifenc" {
  type Table = number[][];

  interface FrameOptions {
    palette?: Table;
    /** Milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): Table;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Table): Uint8Array;
}
