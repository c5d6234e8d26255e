import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import {
  Bold,
  Code,
  ImagePlus,
  Italic,
  Link,
  List,
  ListOrdered,
  Quote,
  SquareCode,
} from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { FileTrigger, InputContext, Toolbar } from 'react-aria-components';
import { styled } from 'styled-components';
import { InsetButton } from '../field/input-group';
import * as formats from './formats';
import { imageTypes } from './use-image-uploads';

const tools = [
  { name: msg`Bold`, Glyph: Bold, format: formats.bold, keys: 'B' },
  { name: msg`Italic`, Glyph: Italic, format: formats.italic, keys: 'I' },
  { name: msg`Link`, Glyph: Link, format: formats.link, keys: 'K' },
  { name: msg`Code`, Glyph: Code, format: formats.code, keys: 'E' },
  { name: msg`Code block`, Glyph: SquareCode, format: formats.codeBlock, keys: 'Shift+E' },
  { name: msg`Quote`, Glyph: Quote, format: formats.quote, keys: 'Shift+9' },
  { name: msg`Bulleted list`, Glyph: List, format: formats.bulletList, keys: 'Shift+8' },
  { name: msg`Numbered list`, Glyph: ListOrdered, format: formats.numberedList, keys: 'Shift+7' },
];

// On a Mac, Ctrl with these letters moves the caret.
const isMac = () => /Mac|iPhone|iPad/.test(navigator.userAgent);

export function formatOfShortcut(event: KeyboardEvent): formats.Format | undefined {
  if (!(isMac() ? event.metaKey : event.ctrlKey) || event.altKey) return undefined;
  // With Shift, what a digit's key types depends on the layout.
  const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
  return tools.find(({ keys }) => keys === (event.shiftKey ? `Shift+${key}` : key))?.format;
}

interface Props {
  label: string;
  isDisabled: boolean | undefined;
  onFormat: (format: formats.Format) => void;
  onImages: ((files: File[]) => void) | undefined;
}

export function FormatBar({ label, isDisabled, onFormat, onImages }: Props) {
  const { t } = useLingui();
  const [modifier, modifierSign] = isMac() ? ['Meta', '⌘'] : ['Control', 'Ctrl'];
  return (
    <Root aria-label={label}>
      {tools.map(({ name, Glyph, format, keys }) => (
        <InsetButton
          key={keys}
          aria-label={t(name)}
          isDisabled={isDisabled}
          onPress={() => onFormat(format)}
          render={(props) => (
            <button
              {...props}
              title={`${t(name)} (${modifierSign}+${keys})`}
              aria-keyshortcuts={`${modifier}+${keys}`}
            />
          )}
        >
          <Glyph size={16} aria-hidden />
        </InsetButton>
      ))}
      {onImages && (
        // The picker's hidden input would otherwise take the id and value of the field around it.
        <InputContext value={null}>
          <FileTrigger
            allowsMultiple
            acceptedFileTypes={imageTypes}
            onSelect={(files) => onImages([...(files ?? [])])}
          >
            <InsetButton
              aria-label={t`Add an image`}
              isDisabled={isDisabled}
              render={(props) => <button {...props} title={t`Add an image`} />}
            >
              <ImagePlus size={16} aria-hidden />
            </InsetButton>
          </FileTrigger>
        </InputContext>
      )}
    </Root>
  );
}

const Root = styled(Toolbar)`
  display: flex;
  flex-wrap: wrap;
`;
