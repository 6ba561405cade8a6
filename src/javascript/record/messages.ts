// An engine quotes code in some of its errors. This makes them quote the source, not the probes.

import { ownValue } from '../capture/shape.ts';
import { isProxy } from '../capture/proxies.ts';

/** `prefix` starts the names that the compiler has added. ../compile/unit.ts has their letters. */
export function restoreMessage(error: object, prefix = '$'): void {
  if (isProxy(error) || Object.getPrototypeOf(error) !== TypeError.prototype) return;
  const message = ownValue(error, 'message');
  if (typeof message !== 'string' || !message.includes(prefix)) return;
  if (!/ is not (a |(async )?iterable)|^Cannot destructure/.test(message)) return;
  const pattern = (source: string): RegExp => RegExp(source.replaceAll('@', `\\${prefix}`), 'g');
  const restored = message
    .replace(pattern(String.raw`@o_(\S+) is not a function or its return value`), '$1')
    .replace(pattern(String.raw`\(0 ?, @[gu]\.([^\s)]+)\)|@o_([^\s(]+)\(\.*\)|@[gu]\.`), '$1$2')
    .replace(pattern(String.raw`@q\.self\(\.*\)`), 'this')
    .replace(pattern(String.raw`@[jmr]\(\.*\)`), '(intermediate value)');
  Reflect.set(error, 'message', restored);
}
