const WRITTEN = ['one', 'second', 'and the third'];

export default function rule({ output: [told, recovered] }) {
  const texts = JSON.parse(recovered);
  if (texts.some((text, index) => text !== WRITTEN[index])) return 'A record is damaged.';
  if (texts.length < told.split('\n').length) return 'An acknowledged record is lost.';
}
