// What the page does to the browser around it.
import type { Result } from '@parlor/client';
import { refuse } from '@parlor/core';
import { useEffect, useEffectEvent } from 'react';

/** Keeps the page as tall as the part of the window that the on-screen keyboard leaves. */
export function followViewport(): void {
  const viewport = visualViewport;
  if (!viewport) return;

  const follow = (): void => {
    if (viewport.scale > 1.01) return;
    const { style } = document.documentElement;
    style.setProperty('--page-height', `${viewport.height}px`);
    style.setProperty('--page-top', `${viewport.offsetTop}px`);
  };
  viewport.addEventListener('resize', follow);
  viewport.addEventListener('scroll', follow);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** Sets the sky behind the whole page. */
export function useMood(mood: string | undefined): void {
  useEffect(() => {
    document.documentElement.dataset.mood = mood ?? '';
    return () => document.documentElement.removeAttribute('data-mood');
  }, [mood]);
}

/**
 * Gives the back button something to undo besides the page. `onBack` says whether it did undo
 * something; if not, the button leaves.
 */
export function useBackButton(onBack: () => boolean): void {
  const handle = useEffectEvent(() => (onBack() ? history.pushState('held', '') : history.back()));
  useEffect(() => {
    if (history.state !== 'held') history.pushState('held', '');
    addEventListener('popstate', handle);
    return () => removeEventListener('popstate', handle);
  }, []);
}

/** `navigator.clipboard` needs https, which a daemon at home does not have. */
export function copyText(text: string): Result {
  const field = document.createElement('textarea');
  field.className = 'unseen';
  field.readOnly = true;
  field.value = text;

  const focused = document.activeElement;
  // All that lies outside an open dialog is inert.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();

  return isCopied
    ? { ok: true, message: 'Copied.' }
    : refuse('not-copied', 'This browser would not copy it. Select the text, and copy it by hand.');
}

export function download(name: string, text: string): Result {
  const type = name.endsWith('.csv') ? 'text/csv' : 'application/json';
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  return { ok: true, message: `Saved as ${name}` };
}
