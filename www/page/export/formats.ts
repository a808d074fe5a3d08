import type { Scene } from "../../modes/mode.ts";
import { MOST_LINES } from "../../view/trail.ts";
import { count } from "../files.ts";
import { GIF_SIDE, LONGEST_GIF_SECONDS, MOST_FRAMES, toGif } from "./gif.ts";
import { LONGEST_PNG_SIDE, type Picture, toPng, toSvg } from "./picture.ts";
import type { Work } from "./work.ts";

export interface Format {
  name: string;
  extension: string;
  about: string;
  /** Its limit, and what to do past it. */
  limit: string;
  /** Why it cannot be made of this answer, and what to do instead. */
  obstacle?: string | false;
  make(picture: Picture, work: Work): Promise<Blob>;
}

export function pictureFormats(scene: Scene, pngSide: number): Format[] {
  return [
    {
      name: "PNG",
      extension: "png",
      about: "The picture, for a document or a slide.",
      limit: `Up to ${count(LONGEST_PNG_SIDE)} pixels a side. For a poster, take the SVG.`,
      make: (picture) => toPng(picture, pngSide),
    },
    {
      name: "SVG",
      extension: "svg",
      about: "The picture, sharp at any size.",
      limit: `Past ${count(MOST_LINES)} squares in view, colour replaces a tour's lines. Zoom in first for detail.`,
      make: async (picture) => toSvg(picture),
    },
    {
      name: "GIF",
      extension: "gif",
      about: `The playback, ${GIF_SIDE} pixels across.`,
      limit: `Up to ${MOST_FRAMES} frames (${LONGEST_GIF_SECONDS} s), so a longer one is sped up. To show every move, share a link.`,
      obstacle: scene.steps === 0 && "There are no moves to play. Take the PNG.",
      make: toGif,
    },
  ];
}
