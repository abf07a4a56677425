import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { showError } from '../session';

/**
 * Creates a component that is imported on first render or on `load`. It renders nothing until then.
 */
export function createLazyComponent<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
) {
  const loaded = signal<ComponentType<Props> | undefined>();
  let loadPromise: Promise<boolean> | undefined;

  /** Resolves to false, and shows an error, if the import fails. */
  function load() {
    loadPromise ??= importComponent().then(
      (View) => !!(loaded.value = View),
      () => {
        loadPromise = undefined;
        showError('Part of Tens did not load. You can still roll; reload to get the rest.');
        return false;
      },
    );
    return loadPromise;
  }

  /** Like `load`, but ignores a failure, because the user has not requested the component yet. */
  const preload = () =>
    importComponent().then(
      (View) => (loaded.value = View),
      () => {},
    );

  function LazyWrapper(props: Props) {
    const View = loaded.value;
    if (!View) load();
    return View ? <View {...props} /> : null;
  }

  return Object.assign(LazyWrapper, { load, preload, loaded });
}

export type LazyComponent<Props extends object> = ReturnType<typeof createLazyComponent<Props>>;
