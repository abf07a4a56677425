/** Call synchronously from the click handler: Safari rejects a clipboard write after an `await`. */
export async function copyToClipboard(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const canShare = (data: ShareData) => !!navigator.canShare?.(data);

/** Resolves to false if sharing is cancelled or fails. */
export const openShareSheet = (data: ShareData) =>
  navigator.share(data).then(
    () => true,
    () => false,
  );

export function downloadFile(file: File) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
