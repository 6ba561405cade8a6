// The pace of the home page's story. Its button names the length, and its script keeps the time.

export const STORY_MOMENT_MS = 2500;
