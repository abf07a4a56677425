import { signal } from '@preact/signals';
import type { VNode } from 'preact';

/** A rendered vnode, or the name of a screen for the shell to load. */
type LayerContent = { view: VNode } | { screen: string; props: object };

export type DialogLayer = LayerContent & { key: number; opener: Element | null };

export const dialogLayers = signal<DialogLayer[]>([]);
/** A modal dialog makes the page inert, so notices render inside the dialog while this is true. */
export const isDialogOpen = signal(false);

let lastKey = 0;

export function pushDialogLayer(content: LayerContent) {
  dialogLayers.value = [
    ...dialogLayers.value,
    { ...content, key: ++lastKey, opener: document.activeElement },
  ];
}

/** Opens a nested dialog of the current screen. Use `openScreen` for another screen. */
export const openDialog = (view: VNode) => pushDialogLayer({ view });

export function closeDialog() {
  dialogLayers.value = dialogLayers.value.slice(0, -1);
}

export function closeAllDialogs() {
  dialogLayers.value = [];
}
