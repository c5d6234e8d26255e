/** The keys are Storybook's own, which a story names in `globals.viewport`. */
export const screens = {
  mobile1: { name: 'Small phone', width: 360, height: 740 },
  mobile2: { name: 'Phone', width: 390, height: 844 },
  tablet: { name: 'Tablet', width: 820, height: 1180 },
  desktop: { name: 'Desktop', width: 1440, height: 900 },
};
