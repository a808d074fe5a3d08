export type Way = "link" | "snippet" | "iframe" | "file";

export const WAYS: Record<Way, { name: string; about: string }> = {
  link: {
    name: "Link",
    about: "For a message or a newsletter. A puzzle opens alone, and anything else in this page.",
  },
  snippet: { name: "Snippet", about: "Two lines to paste into a page whose HTML you can edit." },
  iframe: {
    name: "Iframe",
    about: "For WordPress, Wix or Google Sites: paste it into an HTML or embed block.",
  },
  file: {
    name: "Offline file",
    about: "One HTML file with everything in it. Upload it, or open it with no connection.",
  },
};
