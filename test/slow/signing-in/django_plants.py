"""A Django REST application with sessions and CSRF. Its login is the framework's own form, which no document lists."""

import sys

import django
from django.conf import settings

settings.configure(
    SECRET_KEY="key-of-the-test-application",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "plants.sqlite3"}},
    INSTALLED_APPS=[
        "django.contrib.auth",
        "django.contrib.contenttypes",
        "django.contrib.sessions",
        "rest_framework",
        "drf_spectacular",
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    REST_FRAMEWORK={
        "DEFAULT_AUTHENTICATION_CLASSES": ["rest_framework.authentication.SessionAuthentication"],
        "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
        "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    },
    SPECTACULAR_SETTINGS={"SERVE_INCLUDE_SCHEMA": False},
)
django.setup()

# Django lets these be imported only once it is set up.
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.http import HttpResponse
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework import serializers
from rest_framework.response import Response
from rest_framework.views import APIView

plants = []


class PlantSerializer(serializers.Serializer):
    name = serializers.CharField()


class Plants(APIView):
    @extend_schema(operation_id="list_plants", responses=PlantSerializer(many=True))
    def get(self, request):
        return Response({"plants": plants, "echo": list(request.COOKIES.values())})

    @extend_schema(operation_id="add_plant", request=PlantSerializer, responses=PlantSerializer)
    def post(self, request):
        plants.append(request.data["name"])
        return Response({"name": request.data["name"]}, status=201)


@csrf_exempt
def expire(request):
    ended, _ = Session.objects.all().delete()
    return HttpResponse(str(ended))


urlpatterns = [
    path("api/plants/", Plants.as_view()),
    path("api/schema/", SpectacularAPIView.as_view()),
    path("api-auth/", include("rest_framework.urls")),
    path("expire", expire),
]

call_command("migrate", verbosity=0)
User.objects.create_user("ada", password="correct horse & battery")
call_command("runserver", f"127.0.0.1:{sys.argv[1]}", use_reloader=False)
