cider: {kick: 2}
