import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { PhoneField } from './phone-field';

const download = { timeout: 15_000 };

/**
 * A number that will be called or sent a message, held as E.164. Typing or pasting an
 * international number picks its country. It does not judge the number: the form’s rules do.
 */
const meta = {
  title: 'Fields/PhoneField',
  component: PhoneField,
  render: editable(PhoneField),
  args: { label: 'Phone number', defaultCountry: 'FR', value: '', onChange: fn() },
} satisfies Meta<typeof PhoneField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {
  async play({ canvas }) {
    await expect(
      await canvas.findByRole('combobox', { name: 'Country code' }, download),
    ).toHaveValue('FR');
  },
};

export const Filled: Story = {
  args: { value: '+442079460018' },
  async play({ canvas }) {
    await expect(
      await canvas.findByRole('combobox', { name: 'Country code' }, download),
    ).toHaveValue('GB');
    await expect(canvas.getByRole('textbox', { name: 'Phone number' })).toHaveValue(
      '020 7946 0018',
    );
  },
};

export const Invalid: Story = {
  args: { value: '+33639', error: 'This number is too short.' },
  async play({ canvas }) {
    await canvas.findByRole('combobox', { name: 'Country code' }, download);
    await expect(canvas.getByRole('textbox')).toHaveAccessibleDescription(
      'This number is too short.',
    );
  },
};

export const Disabled: Story = {
  args: { isDisabled: true, value: '+33639981234' },
  async play({ canvas }) {
    await expect(
      await canvas.findByRole('combobox', { name: 'Country code' }, download),
    ).toBeDisabled();
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    const country = await canvas.findByRole('combobox', { name: 'Country code' }, download);
    await userEvent.tab();
    await expect(country).toHaveFocus();
    await userEvent.keyboard('{Tab}0639981234{Tab}');
    await expect(args.onChange).toHaveBeenLastCalledWith('+33639981234');
    await expect(canvas.getByRole('textbox', { name: 'Phone number' })).toHaveValue(
      '06 39 98 12 34',
    );
    await userEvent.selectOptions(country, 'NL');
    await expect(args.onChange).toHaveBeenLastCalledWith('+31639981234');
  },
};
