// The language cannot tell a proxy from an object, so programs get a `Proxy` that notes each one.

const proxies = new WeakSet<object>();

function revocable(target: object, handler: ProxyHandler<object>): object {
  const made = Proxy.revocable(target, handler);
  proxies.add(made.proxy);
  return made;
}

export const NotingProxy: ProxyConstructor = new Proxy(Proxy, {
  construct(real, [target, handler]) {
    const proxy = new real(target, handler);
    proxies.add(proxy);
    return proxy;
  },
  get: (real, name) => (name === 'revocable' ? revocable : Reflect.get(real, name)),
});

export function isProxy(object: object): boolean {
  return proxies.has(object);
}
