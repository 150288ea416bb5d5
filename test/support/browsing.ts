const decodeEntities = (text: string) =>
  text.replaceAll("&#43;", "+").replaceAll("&#x2F;", "/").replaceAll("&#34;", '"').replaceAll("&amp;", "&");

const readAttribute = (tag: string, name: string) =>
  decodeEntities(new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? "");

export interface Page {
  url: URL;
  status: number;
  text: string;
}

/** As much of a browser as a sign-in page needs: cookies, redirects and forms. */
export class Browsing {
  readonly #cookies = new Map<string, string>();

  async open(address: string | URL, form?: URLSearchParams): Promise<Page> {
    const url = new URL(address);
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie: [...this.#cookies.values()].join("; ") },
      ...(form && { method: "POST", body: form }),
    });
    for (const cookie of response.headers.getSetCookie()) this.#cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    const text = await response.text();
    const location = response.headers.get("location");
    return location ? this.open(new URL(location, url)) : { url, status: response.status, text };
  }

  /** Sends the first form whose action matches, with its hidden fields and these. */
  submit(page: Page, action: RegExp, fields: Record<string, string> = {}): Promise<Page> {
    for (const [form, tag] of page.text.matchAll(/(<form[^>]*>).*?<\/form>/gs)) {
      const target = new URL(readAttribute(tag, "action"), page.url);
      if (!action.test(target.pathname)) continue;
      const hidden = form.match(/<input[^>]*type="hidden"[^>]*>/g) ?? [];
      const given = Object.fromEntries(
        hidden.map((input) => [readAttribute(input, "name"), readAttribute(input, "value")]),
      );
      return this.open(target, new URLSearchParams({ ...given, ...fields }));
    }
    throw new Error(`${page.url.pathname} has no form for ${action}:\n${page.text.slice(0, 2000)}`);
  }
}
