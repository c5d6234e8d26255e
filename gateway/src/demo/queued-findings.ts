import type { ReportDraft } from '@parley/schema';
import { code, paragraphs, steps } from './markdown';

type Texts = Record<string, Partial<ReportDraft>>;

/** The last two are the story's `reviews` and `coupon`, as other people found them. */
export const queued = {
  deliveryFee: {
    title: 'A negative floor number turns the delivery fee into a discount',
    scopeUrl: 'https://api.maisonverte.test/v2/cart/delivery',
    cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:H/A:N',
    vulnerabilityType: 'API6:2023',
    cweId: 20,
    abstract:
      'Carrying furniture upstairs costs €4 a floor. The form stops at zero, but the API takes any number, and subtracts the result from the total.',
    poc: code(
      'http',
      'PUT /v2/cart/delivery HTTP/1.1',
      'Host: api.maisonverte.test',
      '',
      '{"method": "to-the-room", "floor": -10}',
    ),
    remediation: 'Refuse a floor below zero, and any fee that is negative.',
  },
  cachedAccount: {
    title: 'The account page is still served after signing out',
    scopeUrl: 'https://shop.maisonverte.test/account',
    cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N',
    vulnerabilityType: 'A02:2025',
    cweId: 524,
    abstract: 'A request without a cookie gets my name and address. A shared cache may keep them.',
    poc: steps('Open the account page.', 'Sign out.', 'Send the first request again.'),
  },
  deliveryPhotos: {
    title: 'Proof-of-delivery photos open without signing in',
    scopeUrl: 'https://api.maisonverte.test/v2/deliveries',
    cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
    vulnerabilityType: 'API1:2023',
    cweId: 306,
    abstract:
      'The driver’s photo shows the customer’s door, and the label with their name and address. Its link holds only the order number and the day.',
    poc: code('sh', 'curl -O https://api.maisonverte.test/v2/deliveries/768311/photo?day=14'),
    remediation: 'Serve the photo only to the customer who placed the order.',
  },
  reviewsAgain: {
    title: 'Stored XSS in the headline of a product review',
    scopeUrl: 'https://shop.maisonverte.test/products/olive-tree',
    cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:L/A:N',
    vulnerabilityType: 'A05:2025',
    cweId: 79,
    abstract:
      'Whatever a customer types as the headline of a review is not escaped on the product’s page. My script then runs in each visitor’s browser.',
    poc: paragraphs(
      'Post a review of any product with this headline, and open its page:',
      code('html', '<svg onload="alert(document.domain)">'),
    ),
    remediation: 'Escape the headline on output.',
  },
  couponAgain: {
    title: 'Race condition lets one coupon be redeemed many times',
    scopeUrl: 'https://api.maisonverte.test/v2/cart/coupons',
    cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:N/I:H/A:N',
    vulnerabilityType: 'API6:2023',
    cweId: 367,
    abstract:
      'A single-use code is marked as spent only after its discount is applied. Requests that arrive together all pass the check.',
    poc: 'Send twenty `POST /v2/cart/coupons` with `BIENVENUE10` in one HTTP/2 packet. Six of mine went through.',
    remediation: 'Lock the coupon while it is applied.',
  },
} satisfies Texts;

const alarming = {
  scopeUrl: 'https://www.maisonverte.test',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  vulnerabilityType: 'A02:2025',
  cweId: 693,
  poc: 'The proof of concept will be shared once the bounty is paid.',
};

export const spam = {
  certificate: {
    ...alarming,
    title: 'URGENT!!! Heartbleed on your IIS server',
    abstract: 'Dear Sir/Madam, your website [COMPANY] is at critical risk. Kindly send my reward.',
  },
  wordPress: {
    ...alarming,
    title: 'Critical RCE in WordPress plugin (all versions)',
    abstract: 'My advanced scanner has detected that hackers can take over your WordPress today.',
  },
  bundle: {
    ...alarming,
    title: '47 critical vulnerabilities found on your website',
    abstract:
      'Certainly! Here is a professional vulnerability report. A comprehensive assessment of your Joomla site revealed numerous severe weaknesses.',
  },
} satisfies Texts;
