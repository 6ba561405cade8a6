// The comma lists in attributes. An item is `name (Title): detail`, and needs only its name.

export interface Item {
  name: string;
  title?: string;
  detail?: string;
}

/** Not a comma in a title, nor one between a power cut's survivors, as in `power:a@new,b@old`. */
const SEPARATOR = /[,，](?![^(（]{0,200}[)）])(?![^,，\s=]*@)/;
/** The space tells a title from a name such as `copy(1).txt`. */
const TITLE = /(?:\s\(|（)([^()（）]*)[)）]/;

export function listOf(text = ''): string[] {
  return text.split(SEPARATOR).flatMap((item) => item.trim() || []);
}

export function itemOf(text: string): Item {
  const [name, ...rest] = text.replace(TITLE, '').split(/[:：]/);
  return {
    name: name.trim(),
    title: TITLE.exec(text)?.[1].trim() || undefined,
    detail: rest.join(':').trim() || undefined,
  };
}

export function textOfItem({ name, title, detail }: Item): string {
  return name + (title && title !== name ? ` (${title})` : '') + (detail ? `: ${detail}` : '');
}
