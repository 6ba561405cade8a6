<!-- A piece of text to take away, with a button that copies it. -->
<script lang="ts">
  import type { SHARE_WORDS } from './words.ts';

  interface Props {
    name: string;
    hint: string;
    text: string;
    words: (typeof SHARE_WORDS)['en'];
  }

  let { name, hint, text, words }: Props = $props();
  let field: HTMLTextAreaElement;
  let attempt: { text: string; worked: boolean } | undefined = $state();
  const worked = $derived(attempt?.text === text ? attempt.worked : undefined);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      attempt = { text, worked: true };
    } catch {
      // Pages without HTTPS have no clipboard, and an iframe has it only if its host allows.
      field.focus();
      attempt = { text, worked: false };
    }
  }
</script>

<div class="way" role="group" aria-label={name}>
  <p><strong>{name}</strong> {hint}</p>
  <textarea
    bind:this={field}
    aria-label={name}
    readonly
    rows="1"
    value={text}
    onfocus={() => field.select()}></textarea>
  <button class={{ copied: worked }} aria-live="polite" onclick={copy}>
    {worked ? words.copied : words.copy}
  </button>
  {#if worked === false}<p class="trouble" role="alert">{words.copyByHand}</p>{/if}
</div>
