label: payment provider
subjects: [payment, payment provider, payment processor, payment processing, payment gateway, billing,
  billing provider, subscription billing, psp, 支付, 決済, pagos, pagamentos, zahlungen, paiement]
hints: [checkout, subscription, monetization, payout]
bans: [payment provider, payment processor]
spans_ecosystems: true
technologies:
  stripe:
    name: Stripe
    words: [stripe]
    packages:
      python: [stripe, dj-stripe]
      js: [stripe, "@stripe/*"]
      go: [github.com/stripe/stripe-go]
      rust: [async-stripe]
      jvm: ["com.stripe:stripe-java"]
      ruby: [stripe]
      php: [stripe/stripe-php, laravel/cashier]
      dotnet: [Stripe.net]
    imports: {python: [stripe, djstripe], jvm: [com.stripe], php: [Stripe], dotnet: [Stripe]}
    hosts: [api.stripe.com, js.stripe.com]
  paypal:
    name: PayPal
    packages:
      python: [paypalrestsdk, paypal-checkout-serversdk, paypal-server-sdk, django-paypal]
      js: ["@paypal/*", paypal-rest-sdk]
      go: [github.com/plutov/paypal]
      jvm: ["com.paypal.sdk:*"]
    imports: {python: [paypalrestsdk, paypalcheckoutsdk, paypalserversdk, paypal], jvm: [com.paypal]}
    hosts: ["api*.paypal.com", www.paypal.com/sdk]
  braintree:
    name: Braintree
    packages:
      python: [braintree]
      js: [braintree, braintree-web, braintree-web-drop-in]
      ruby: [braintree]
      php: [braintree/braintree_php]
      dotnet: [Braintree]
    hosts: ["*.braintree-api.com", "api*.braintreegateway.com"]
    companions: [paypal]
  paddle:
    name: Paddle
    words: [paddle]
    packages: {python: [paddle-python-sdk], js: ["@paddle/*"], php: [laravel/cashier-paddle]}
    imports: {python: [paddle_billing]}
    hosts: ["*api.paddle.com", "*vendors.paddle.com/api", cdn.paddle.com/paddle]
  lemon-squeezy:
    name: Lemon Squeezy
    packages: {js: ["@lemonsqueezy/lemonsqueezy.js"]}
    hosts: [api.lemonsqueezy.com]
  polar:
    name: Polar
    aka: [polar.sh]
    words: [polar]
    packages: {js: ["@polar-sh/*"], python: [polar-sdk]}
    hosts: ["*api.polar.sh"]
  square:
    name: Square
    words: [square]
    packages: {python: [squareup], js: [square, react-square-web-payments-sdk]}
    imports: {python: [square.client]}
    hosts: [connect.squareup.com, connect.squareupsandbox.com]
  adyen:
    name: Adyen
    packages: {python: [adyen], js: ["@adyen/*"], jvm: ["com.adyen:*"], dotnet: [Adyen]}
    imports: {python: [Adyen], jvm: [com.adyen]}
    hosts: ["checkout-*.adyen.com", "*.adyenpayments.com"]
  mollie:
    name: Mollie
    packages: {python: [mollie-api-python], js: ["@mollie/api-client"], php: [mollie/mollie-api-php]}
    imports: {python: [mollie], php: [Mollie]}
    hosts: [api.mollie.com]
  razorpay:
    name: Razorpay
    packages: {python: [razorpay], js: [razorpay]}
    hosts: [api.razorpay.com, checkout.razorpay.com/v1]
  mercado-pago:
    name: Mercado Pago
    packages: {python: [mercadopago], js: [mercadopago, "@mercadopago/*"]}
    hosts: [api.mercadopago.com]
  chargebee:
    name: Chargebee
    packages: {python: [chargebee], js: [chargebee]}
    hosts: ["*.chargebee.com/api"]
    companions: [stripe]
  recurly:
    name: Recurly
    packages: {python: [recurly], js: [recurly]}
    hosts: [v3.recurly.com, v3.eu.recurly.com]
    companions: [stripe]
  gocardless:
    name: GoCardless
    packages: {python: [gocardless-pro], js: [gocardless-nodejs]}
    hosts: ["api*.gocardless.com"]
  paystack:
    name: Paystack
    packages: {js: ["@paystack/inline-js", react-paystack]}
    hosts: [api.paystack.co]
  revenuecat:
    name: RevenueCat
    packages: {js: [react-native-purchases, "@revenuecat/*"]}
    hosts: [api.revenuecat.com]
    companions: [stripe]
