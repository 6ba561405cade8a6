// Finds out what stopped the sandbox's page. Browsers tell only their console.

import { EngineError } from '../../trace/problem.ts';

const ADVICE = {
  sandbox_framing: (url: string) =>
    `This page's Content-Security-Policy must allow ${url} under frame-src.`,
  sandbox_policy: (url: string) =>
    `The host sends ${url} with a Content-Security-Policy that stops its code. Send that file without one: it has its own.`,
  sandbox_frame_options: (url: string) =>
    `The host sends ${url} with X-Frame-Options, which keeps it out of this page. Send that file without it.`,
  sandbox_headers: (url: string) =>
    `${url} is there, but did not start. Its host must send that file without Content-Security-Policy and X-Frame-Options.`,
  sandbox_missing: (url: string) => `Could not download ${url}.`,
};

/** What a page's policy has kept out of its iframes. Of another origin it gives only the origin. */
const keptOut = new Set<string>();

function noteViolation(event: SecurityPolicyViolationEvent): void {
  if (event.effectiveDirective !== 'frame-src' || event.disposition !== 'enforce') return;
  keptOut.add(event.blockedURI);
}

/** Call it before an iframe goes into that page. */
export function watchPolicyOf(page: Document): void {
  page.addEventListener('securitypolicyviolation', noteViolation);
}

export function blockedBy(reason: keyof typeof ADVICE, url: string): EngineError {
  return new EngineError('sandbox', ADVICE[reason](url), { detail: { reason, subject: url } });
}

/** For a page that never answered. Another origin does not let its headers be read. */
export async function whySilent(url: string): Promise<EngineError> {
  if ([...keptOut].some((start) => url.startsWith(start))) return blockedBy('sandbox_framing', url);
  const response = await fetch(url, { cache: 'no-cache' }).catch(() => undefined);
  if (!response?.ok) return blockedBy('sandbox_missing', url);
  const { headers } = response;
  if (/deny/i.test(headers.get('X-Frame-Options') ?? '')) {
    return blockedBy('sandbox_frame_options', url);
  }
  return blockedBy(
    headers.has('Content-Security-Policy') ? 'sandbox_policy' : 'sandbox_headers',
    url,
  );
}
