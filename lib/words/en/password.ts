export const password = {
  hint: "At least {min, number} characters.",
  label: "Password",
  "new": "New password",
  recoveryCode: "Recovery code",
  recoveryAdvice:
    "If you forget your password, this code sets a new one. It is shown only now, so keep it somewhere safe.",
} as const;
