// node:util/types.

import internal from 'stepboard:internal';

type Test = (value: unknown) => boolean;

const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

function tagged(...tags: string[]): Test {
  return (value) => Object(value) === value && tags.includes(tagOf(value));
}

const SAME_NAME =
  'ArrayBuffer SharedArrayBuffer DataView Date RegExp Promise Map Set WeakMap WeakSet Int8Array ' +
  'Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array ' +
  'Float64Array BigInt64Array BigUint64Array';
const BOXES = ['Number', 'String', 'Boolean', 'BigInt', 'Symbol'];

export default {
  ...Object.fromEntries(SAME_NAME.split(' ').map((tag) => [`is${tag}`, tagged(tag)])),
  ...Object.fromEntries(BOXES.map((tag) => [`is${tag}Object`, tagged(tag)])),
  isBoxedPrimitive: tagged(...BOXES),
  isAnyArrayBuffer: tagged('ArrayBuffer', 'SharedArrayBuffer'),
  isArgumentsObject: tagged('Arguments'),
  isAsyncFunction: tagged('AsyncFunction', 'AsyncGeneratorFunction'),
  isGeneratorFunction: tagged('GeneratorFunction', 'AsyncGeneratorFunction'),
  isGeneratorObject: tagged('Generator', 'AsyncGenerator'),
  isMapIterator: tagged('Map Iterator'),
  isSetIterator: tagged('Set Iterator'),
  isModuleNamespaceObject: tagged('Module'),
  isNativeError: tagged('Error'),
  isKeyObject: tagged('KeyObject'),
  isCryptoKey: tagged('CryptoKey'),
  isArrayBufferView: ArrayBuffer.isView,
  isTypedArray: (value: unknown) => ArrayBuffer.isView(value) && tagOf(value) !== 'DataView',
  isProxy: internal.isProxy,
};
