// A file that a reader adds as `setup`, `recover` or `rule` plays that part, as such a block does.

import type { Scenario } from '../../lesson/built.ts';
import { castOf, titleOfRule } from '../../lesson/post/roles.ts';
import type { ProcessSpec } from '../../trace/spec.ts';
import { textIn, textsOf, type Sources } from './edits.ts';

export function withAddedRoles(scenario: Scenario, original: Sources, edited: Sources): Scenario {
  const cast = castOf(new Map(Object.entries(textsOf(edited))));
  const [setup, recover, rule] = [cast.setup, cast.recover, cast.rule].map((file) =>
    file && textIn(original, file) === null ? file : undefined,
  );
  const { spec } = scenario;
  const processOf = (file: string): ProcessSpec => ({ file, env: spec.stages[0][0].env });
  return {
    ...scenario,
    spec: {
      ...spec,
      ...(setup && !spec.setup?.length && { setup: [processOf(setup)] }),
      ...(recover && !spec.recover && { recover: processOf(recover) }),
    },
    ...(rule && !scenario.rule && { rule: { file: rule, title: titleOfRule(edited[rule].text) } }),
  };
}
