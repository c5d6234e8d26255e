import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { editable } from '../field/editable';
import { MarkdownEditor } from './markdown-editor';

/**
 * Text that others will read formatted: a report, a comment, a program’s rules. With `onImage` it
 * takes pasted, dropped and picked images. For plain text use `TextArea`.
 */
const meta = {
  title: 'Fields/MarkdownEditor',
  component: MarkdownEditor,
  render: editable(MarkdownEditor),
  args: { label: 'Proof of concept', value: '', onChange: fn() },
} satisfies Meta<typeof MarkdownEditor>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { placeholder: 'The steps to reproduce it' } };

export const Written: Story = { args: { value: '1. Sign in\n2. Send `id=1 OR 1=1`' } };

export const Small: Story = { args: { label: 'Comment', size: 'small' } };

export const Invalid: Story = { args: { error: 'Describe how to reproduce it.' } };

export const Disabled: Story = { args: { isDisabled: true, value: '1. Sign in' } };

export const BlackingOut: Story = {
  args: { canBlackOut: true, value: 'key s3cret, again s3cret, host db1' },
  async play({ canvas, userEvent }) {
    const source = canvas.getByRole<HTMLTextAreaElement>('textbox', { name: 'Proof of concept' });
    async function blackOut(offset: number, end: number, name: string) {
      await userEvent.pointer([
        { keys: '[MouseLeft>]', target: source, offset },
        { offset: end },
        { keys: '[/MouseLeft]' },
      ]);
      await userEvent.click(canvas.getByRole('button', { name }));
    }
    await expect(canvas.getByRole('button', { name: 'Black out' })).toBeDisabled();
    await blackOut(31, 34, 'Black out');
    await blackOut(4, 10, 'Black out everywhere');
    await expect(source).toHaveValue('key █████, again █████, host █████');
  },
};

export const Keyboard: Story = {
  async play({ canvas, userEvent }) {
    const source = canvas.getByRole('textbox', { name: 'Proof of concept' });
    await userEvent.tab();
    await expect(
      canvas.getByRole('toolbar', { name: 'Formatting: Proof of concept' }),
    ).toContainElement(canvas.getByRole('button', { name: 'Bold' }));
    await userEvent.keyboard('{ArrowRight}');
    await expect(canvas.getByRole('button', { name: 'Italic' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(source).toHaveFocus();
    await expect(source).toHaveValue('__');
    await userEvent.keyboard(
      navigator.userAgent.includes('Mac') ? '{Meta>}b{/Meta}' : '{Control>}b{/Control}',
    );
    await expect(source).toHaveValue('_****_');
  },
};

export const Mentioning: Story = {
  args: { label: 'Internal note', size: 'small', mentionable: ['analyst', 'manager', 'owner'] },
  async play({ canvas, userEvent }) {
    const source = canvas.getByRole('textbox', { name: 'Internal note' });
    await userEvent.type(source, 'Ask @an');
    await userEvent.keyboard('{ArrowDown}');
    const active = canvas.getByRole('option', { name: 'manager', selected: true });
    await expect(source).toHaveAttribute('aria-activedescendant', active.id);
    await userEvent.keyboard('{Enter}');
    await expect(source).toHaveValue('Ask @manager ');

    await userEvent.keyboard('@o{Escape}w');
    await expect(canvas.queryByRole('listbox')).toBeNull();
    await userEvent.keyboard(' @');
    await expect(canvas.getAllByRole('option')).toHaveLength(3);
  },
};

export const Previewed: Story = {
  args: { value: 'Any **customer** can.' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Preview: Proof of concept' }));
    await expect(canvas.getByRole('strong')).toHaveTextContent('customer');
    await expect(canvas.getByRole('button', { name: 'Bold' })).toBeDisabled();
  },
};

export const ImageUploading: Story = {
  args: { onImage: () => new Promise(() => undefined) },
  async play({ canvas }) {
    const source = canvas.getByRole('textbox', { name: 'Proof of concept' });
    source.dispatchEvent(
      new ClipboardEvent('paste', {
        clipboardData: holding('proof.png', 'image/png'),
        bubbles: true,
      }),
    );
    await waitFor(() => expect(source).toHaveValue('![Uploading proof.png…](#1)\n'));
  },
};

export const ImageDropped: Story = {
  args: { onImage: (file) => Promise.resolve(`/files/${file.name}`) },
  async play({ args, canvas }) {
    canvas
      .getByRole('textbox', { name: 'Proof of concept' })
      .dispatchEvent(
        new DragEvent('drop', { dataTransfer: holding('proof.png', 'image/png'), bubbles: true }),
      );
    await waitFor(() =>
      expect(args.onChange).toHaveBeenLastCalledWith('![proof.png](/files/proof.png)\n'),
    );
  },
};

export const ImageFailed: Story = {
  args: {
    value: 'See below.',
    onImage: () => Promise.reject(new Error('The server is not answering.')),
  },
  async play({ canvas }) {
    const source = canvas.getByRole('textbox', { name: 'Proof of concept' });
    source.dispatchEvent(
      new ClipboardEvent('paste', {
        clipboardData: holding('proof.png', 'image/png'),
        bubbles: true,
      }),
    );
    await expect(await canvas.findByRole('alert')).toHaveTextContent(
      'proof.png was not added. The server is not answering.',
    );
    await expect(source).toHaveValue('See below.');
  },
};

export const NotAnImage: Story = {
  args: { onImage: fn() },
  async play({ args, canvas }) {
    canvas.getByRole('textbox', { name: 'Proof of concept' }).dispatchEvent(
      new DragEvent('drop', {
        dataTransfer: holding('logo.svg', 'image/svg+xml'),
        bubbles: true,
      }),
    );
    await expect(await canvas.findByRole('alert')).toHaveTextContent(
      'Only PNG, JPEG, GIF and WebP',
    );
    await expect(args.onImage).not.toHaveBeenCalled();
  },
};

function holding(name: string, type: string) {
  const transfer = new DataTransfer();
  transfer.items.add(new File(['pixels'], name, { type }));
  return transfer;
}
