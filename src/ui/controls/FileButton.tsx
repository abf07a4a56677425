import { useRef } from 'preact/hooks';
import { Button } from './Button';

type Props = { label: string; accept?: string; onFile: (file: File) => void };

export function FileButton({ label, accept, onFile }: Props) {
  const inputRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => inputRef.current?.click()}>{label}</Button>
      <input
        ref={inputRef}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Reset the input, or choosing the same file again would fire no `change` event.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
