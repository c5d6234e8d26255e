import { FileTrigger } from 'react-aria-components';
import { Button, type ButtonProps } from '../button/button';

export interface FileButtonProps extends Pick<
  ButtonProps,
  'variant' | 'icon' | 'isDisabled' | 'children'
> {
  onFiles: (files: File[]) => void;
  /** Takes one file at a time. */
  isSingle?: boolean;
}

/** Opens the system's picker, where there is no room for a `FileDrop`. */
export function FileButton({ onFiles, isSingle, ...button }: FileButtonProps) {
  return (
    <FileTrigger allowsMultiple={!isSingle} onSelect={(files) => onFiles([...(files ?? [])])}>
      <Button {...button} />
    </FileTrigger>
  );
}
