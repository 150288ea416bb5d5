// The changelog holds what each changeset says to users, without commit hashes or dependency bumps.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replace(/\n(?=.)/g, "\n  ")}`,
  getDependencyReleaseLine: async () => "",
};
