import { FileTrigger } from 'react-aria-components';
import { Button, type ButtonProps } from '../button/button';

export interface FileButtonProps extends Pick<
  ButtonProps,
  'variant' | 'icon' | 'isDisabled' | 'children'
> {
  onFiles: (files: File[]) => void;
}

/** Opens the system's picker, where there is no room for a `FileDrop`. */
export function FileButton({ onFiles, ...button }: FileButtonProps) {
  return (
    <FileTrigger allowsMultiple onSelect={(files) => onFiles([...(files ?? [])])}>
      <Button {...button} />
    </FileTrigger>
  );
}
